"""Agents as members: setting one up, who may prompt it and approve for it, and replying to one."""
