import type { ChatCommand } from "../../games/definition.ts";
import { attempt } from "../../helpers/text.ts";

export function listenForCommands(commands: ChatCommand[]): void {
  Hooks.on("chatMessage", (_log, message) => {
    // v14's chat input sends HTML. A parsed document is inert, so nothing in the message runs or loads.
    const typed = new DOMParser().parseFromString(message, "text/html").body.textContent;
    const [, name = "", argument = ""] = /^\s*\/(\S+)\s*(.*?)\s*$/s.exec(typed) ?? [];
    const command = commands.find((each) => each.name === name.toLowerCase());
    if (!command) return true;
    void attempt(() => command.run(argument));
    return false;
  });
}
