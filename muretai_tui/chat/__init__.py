"""What a person does and sees. The one front door for the app, the command line and the agent."""
