import { DialogV2 } from "../foundry/applications/dialog.ts";
import { send } from "../foundry/connection.ts";
import { currentUser } from "../foundry/documents/document.ts";
import { h, icon, select } from "../foundry/elements.ts";
import { i18n } from "../foundry/i18n.ts";
import {
  forgetClientSettings,
  type MenuConfig,
  menus,
  registered,
  reloadConfirm,
  type SettingConfig,
  settings,
} from "../foundry/settings.ts";

const THEME_KEY = "magical-heroines-preview-theme";

const theme = (): string => localStorage.getItem(THEME_KEY) ?? "dark";

export function applyTheme(): void {
  document.body.className = `theme-${theme()}`;
}

function settingRow(id: string, { name = id, hint = "", requiresReload, choices }: SettingConfig): HTMLElement {
  const [namespace = "", key = ""] = id.split(".");
  if (choices) {
    const options = Object.entries(choices).map(([value, label]): [string, string] => [value, i18n.localize(label)]);
    const list = select(
      i18n.localize(name),
      options,
      String(settings.get(namespace, key)),
      (value) => void settings.set(namespace, key, value),
    );
    return h("div", {}, h("label", {}, i18n.localize(name), list), h("p", { className: "hint" }, i18n.localize(hint)));
  }
  const box = h("input", { type: "checkbox", checked: settings.get(namespace, key) === true });
  box.onchange = async (): Promise<void> => {
    await settings.set(namespace, key, box.checked);
    if (requiresReload) await reloadConfirm();
  };
  return h("div", {}, h("label", {}, i18n.localize(name), box), h("p", { className: "hint" }, i18n.localize(hint)));
}

function menuRow({ label, hint, icon: className, type: Menu }: MenuConfig): HTMLElement {
  const onclick = (): void => void new Menu().render({ force: true });
  const button = h("button", { type: "button", onclick }, h("i", { className, inert: true }), i18n.localize(label));
  return h("div", {}, button, h("p", { className: "hint" }, i18n.localize(hint)));
}

async function reset(): Promise<void> {
  const content = "<p>This discards every change in every seat and starts the demo world again.</p>";
  if (!(await DialogV2.confirm({ window: { title: "Reset the world" }, content }))) return;
  forgetClientSettings();
  send({ type: "reset" });
}

export function settingsPanel(): HTMLElement {
  const themes = select(
    "Theme",
    [
      ["dark", "Dark"],
      ["light", "Light"],
    ],
    theme(),
    (value) => {
      localStorage.setItem(THEME_KEY, value);
      applyTheme();
    },
  );
  const offered = [...registered].filter(
    ([, { config, scope }]) => config && (scope === "client" || currentUser().isGM),
  );
  return h(
    "section",
    { id: "settings", className: "panel standard-form" },
    h("label", {}, "Theme", themes),
    ...menus.filter(({ restricted }) => !restricted || currentUser().isGM).map(menuRow),
    ...offered.map(([id, config]) => settingRow(id, config)),
    h("button", { type: "button", onclick: () => void reset() }, icon("rotate-left"), "Reset the world"),
  );
}
