"""The `bank.yaml` of one directory of a captured bank."""

from dataclasses import dataclass, field
from operator import methodcaller

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.capture.answer_key import RESPONSE_TOOLS
from replaydesk_scenarios.capture.handoff import load_handoff_checks
from replaydesk_scenarios.case import UNRECORDED_RESULT
from replaydesk_tools.environment import DEFAULT_TOOLS

POLICY_FILE = "policy.md"
ARTICLES_DIRECTORY = "articles"
SHOP_TOOLS_BY_COLLECTION = {
    "customers": ["get_customer"],
    "orders": ["find_orders", "get_order", "refund_order", "cancel_order", "change_address"],
    "subscriptions": ["find_subscriptions", "update_subscription"],
    "articles": ["search_knowledge"],
}


@dataclass
class BankPartition:
    """A directory with its own `bank.yaml`: the bank root, or one per distinct tool list in logs."""

    prefix: str
    is_log: bool
    collections: set[str]  # the names of the world collections that have data
    prompt: str = ""  # the first recorded system prompt
    tags: set[str] = field(default_factory=set)
    tools: dict[str, Json] = field(default_factory=dict)
    tool_kinds: dict[str, str | None] = field(default_factory=dict)  # `kind` in the existing config, by tool name
    drafted_checks: list[Json] = field(default_factory=list)

    def merge_into_config(self, config: Json) -> Json:
        """Return `config` with missing defaults, tags, tools and checks added. Existing entries only gain `acts_as`."""
        # An existing config without `builtin_tools` offers every default tool, and its checks may name any of them.
        offers_default_tools = config.get("builtin_tools") is None and bool(config.keys() - {"name"})
        config = {"policy": POLICY_FILE} | config
        if not offers_default_tools:
            config["builtin_tools"] = self._merge_builtin_tools(config)
        if "articles" in self.collections:
            path = f"../{ARTICLES_DIRECTORY}" if self.prefix else ARTICLES_DIRECTORY
            config["world"] = {"articles": path} | (config.get("world") or {})
        existing_tags = config.get("tags") or []
        if tags := sorted(self.tags - set(map(str, existing_tags))):
            config["tags"] = (
                existing_tags | dict.fromkeys(tags, "") if isinstance(existing_tags, dict) else [*existing_tags, *tags]
            )
        # If the config has any handoff check, the user removed the others on purpose.
        has_handoff_checks = any(check.get("group") == "handoff" for check in config.get("checks") or [])
        checks = (
            [] if has_handoff_checks else [order_check_keys(check.dump_source()) for check in load_handoff_checks()]
        )
        if config.get("tools"):
            config["tools"] = [self._add_action_keys(tool) for tool in config["tools"]]
        for key, get_id, required_items in (
            ("tools", get_tool_name, self.tools.values()),
            ("checks", methodcaller("get", "id"), checks + self.drafted_checks),
        ):
            existing_ids = set(map(get_id, config.get(key) or []))
            if new_items := [item for item in required_items if get_id(item) not in existing_ids]:
                config[key] = [*(config.get(key) or []), *new_items]
        return config

    def _add_action_keys(self, tool: Json) -> Json:
        """Return the existing declaration `tool` with the keys that --acts-as gives it, unless it has its own."""
        captured_tool = self.tools.get(str(tool.get("name")), {})
        if "acts_as" in tool or "acts_as" not in captured_tool:
            return tool
        kept_fields = {key: value for key, value in tool.items() if (key, value) != ("returns", UNRECORDED_RESULT)}
        return kept_fields | {key: captured_tool[key] for key in ("acts_as", "text_arg") if key in captured_tool}

    def _merge_builtin_tools(self, config: Json) -> list[str]:
        """Return the built-in tools of `config`, plus the shop tools of each collection that has data and no tool."""
        shop_tools = {name for names in SHOP_TOOLS_BY_COLLECTION.values() for name in names}
        helpdesk_tools = [name for name in DEFAULT_TOOLS if name not in shop_tools]
        names = list(config.get("builtin_tools", [*RESPONSE_TOOLS, "set_status"] if self.is_log else helpdesk_tools))
        for collection, tools in SHOP_TOOLS_BY_COLLECTION.items():
            if collection in self.collections and set(tools).isdisjoint(names):
                names += tools
        return names


def get_tool_name(tool: Json) -> str:
    """Return the `name` of the declaration `tool`. For a Python tool, it defaults to the function name."""
    return str(tool.get("name") or str(tool.get("python")).rpartition(":")[2])


def order_check_keys(check: Json) -> Json:
    return {key: check[key] for key in ("id", "role", "group", "why", "means", "when", "if") if key in check} | check
