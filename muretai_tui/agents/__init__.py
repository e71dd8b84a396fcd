"""Models and coding agents as members: the model member, the hook, the ACP client and the MCP server."""
