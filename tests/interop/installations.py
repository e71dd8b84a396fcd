"""The real Gemini CLI and Codex, each with a throwaway home that points it at the scripted model."""

import json
import os
import subprocess
from pathlib import Path

import tomlkit

BEFORE, AFTER = "red\ngreen\n", "red\nblue\n"
TOUCH = "touch new.txt"


def _package(name):
    return Path(os.environ["AGENTS"]).absolute() / "node_modules" / name


class _Installation:
    def __init__(self, folder, model):
        self.model = model
        self.home, self.project = folder / "agent-home", folder / "project"
        self.home.mkdir()
        self.project.mkdir()
        (self.project / "colours.txt").write_text(BEFORE)
        self.env = {"PATH": os.environ["PATH"], "SHELL": "/bin/sh", "HOME": str(self.home), "NO_BROWSER": "1"}

    @property
    def command(self):
        """It gets none of the variables, and so none of the keys, of whoever runs this."""
        return ["env", "-i", *(f"{name}={value}" for name, value in self.env.items()), "node", *self.script]

    def files(self):
        return {file.name: file.read_text() for file in self.project.iterdir() if file.is_file()}


class Gemini(_Installation):
    edit = (
        "replace",
        {"file_path": "colours.txt", "old_string": "green", "new_string": "blue", "instruction": "Blue"},
    )
    shell = ("run_shell_command", {"command": TOUCH})
    mcp_tool = "mcp_muretai_{}"

    def __init__(self, folder, model):
        super().__init__(folder, model)
        self.script = [str(_package("@google/gemini-cli/bundle/gemini.js")), "--acp"]
        self.env["GOOGLE_GEMINI_BASE_URL"] = model.url
        self.env["GEMINI_API_KEY"] = "scripted"
        self.env["GEMINI_CLI_NO_RELAUNCH"] = "true"
        self.env["METADATA_SERVER_DETECTION"] = "none"  # Or it looks for a cloud's metadata server.
        for kind in ("SETTINGS", "DEFAULTS"):
            self.env[f"GEMINI_CLI_SYSTEM_{kind}_PATH"] = str(self.home / "absent.json")
        self._settings = {}
        for path, value in {
            "model.name": "gemini-2.5-flash",
            "security.auth.selectedType": "gemini-api-key",
            "security.folderTrust.enabled": False,
            "general.enableAutoUpdate": False,
            "general.enableAutoUpdateNotification": False,
            "privacy.usageStatisticsEnabled": False,
            "telemetry.enabled": False,
            "tools.useRipgrep": False,
        }.items():
            self._set(path, value)

    def _set(self, path, value):
        *tables, name = path.split(".")
        place = self._settings
        for table in tables:
            place = place.setdefault(table, {})
        place[name] = value
        (self.home / ".gemini").mkdir(exist_ok=True)
        (self.home / ".gemini/settings.json").write_text(json.dumps(self._settings))

    def add_mcp_server(self, command):
        self._set("mcpServers.muretai", {"command": command[0], "args": command[1:], "trust": True})


class Codex(_Installation):
    _patch = "*** Begin Patch\n*** Update File: colours.txt\n@@\n-green\n+blue\n*** End Patch"
    edit = ("exec_command", {"login": False, "cmd": f"apply_patch <<'END'\n{_patch}\nEND"})
    shell = (
        "exec_command",
        {
            "login": False,
            "cmd": TOUCH,
            "sandbox_permissions": "require_escalated",
            "justification": "A new file",
        },
    )
    mcp_tool = "mcp__muretai.{}"

    def __init__(self, folder, model):
        super().__init__(folder, model)
        self.script = [str(_package("@agentclientprotocol/codex-acp/dist/index.js"))]
        (self._program,) = _package("@openai").glob("codex-*/vendor/*/bin/codex")
        self.env["CODEX_HOME"] = str(self.home)
        self.env["CODEX_PATH"] = str(self._program)
        self.env["INITIAL_AGENT_MODE"] = "read-only"
        self.env["SCRIPTED_KEY"] = "scripted"
        provider = {
            "name": "scripted",
            "base_url": model.url,
            "env_key": "SCRIPTED_KEY",
            "wire_api": "responses",
        }
        self._configure(
            model="scripted",
            model_provider="scripted",
            model_providers={"scripted": provider},
            chatgpt_base_url=model.url,
            sandbox_mode="read-only",
            approval_policy="on-request",
            approvals_reviewer="user",
            cli_auth_credentials_store="file",
            web_search="disabled",
            check_for_update_on_startup=False,
            features=dict.fromkeys(("apps", "plugins", "remote_plugin", "shell_snapshot"), False),
            otel=dict.fromkeys(("exporter", "metrics_exporter", "trace_exporter"), "none"),
            **{name: {"enabled": False} for name in ("analytics", "feedback")},
        )

    def _configure(self, **settings):
        file = self.home / "config.toml"
        earlier = tomlkit.loads(file.read_text()).unwrap() if file.exists() else {}
        file.write_text(tomlkit.dumps(earlier | settings))

    def add_mcp_server(self, command):
        subprocess.run([self._program, "mcp", "add", "muretai", "--", *command], env=self.env, check=True)
        with (self.home / "config.toml").open("a") as config:
            config.write("required = true\n")  # Or a prompt that comes at once does not wait for the server.

    def add_hook(self, pasted):
        """Save the line in hooks.json, and trust it, as a person does under /hooks."""
        (self.home / "hooks.json").write_text(pasted)
        server = subprocess.Popen(
            [self._program, "app-server"],
            env=self.env,
            text=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

        def call(method, **params):
            server.stdin.write(json.dumps({"id": method, "method": method, "params": params}) + "\n")
            server.stdin.flush()
            return next(each["result"] for each in map(json.loads, server.stdout) if each.get("id") == method)

        with server:
            call("initialize", clientInfo={"name": "interop", "version": "1"})
            ((hook,),) = (each["hooks"] for each in call("hooks/list", cwds=[str(self.project)])["data"])
        self._configure(hooks={"state": {hook["key"]: {"trusted_hash": hook["currentHash"]}}})
