/** One token of the map, with all that Foundry would draw on it, and the buttons of its HUD. */
import { canvas, targets, type Token } from "../foundry/canvas.ts";
import type { ActiveEffect } from "../foundry/documents/actor.ts";
import { viewedCombat } from "../foundry/documents/combat.ts";
import { currentUser } from "../foundry/documents/document.ts";
import { h, icon } from "../foundry/elements.ts";
import { getProperty } from "../foundry/utils.ts";

/** The values of `displayBars` at which everyone, and not only an owner, sees them. */
const SHOWN_TO_ALL = [30, 50];
const SHOW_ICON_ALWAYS = 2;

function bars(token: Token): HTMLElement[] {
  const { document, actor } = token;
  if (!document.displayBars || !(actor?.isOwner || SHOWN_TO_ALL.includes(document.displayBars))) return [];
  return ["bar1", "bar2"].flatMap((name, index) => {
    const [data, bar] = [document.getBarAttribute(name), { fill: 0 }];
    if (!data) return [];
    token._drawBar(index, bar, data);
    return h("meter", { className: name, value: bar.fill || 0, ariaLabel: data.attribute });
  });
}

function effectIcon(effect: ActiveEffect): HTMLElement {
  const className = getProperty(effect._source, "flags.core.overlay") ? "overlay" : "status";
  return h("img", { className, src: effect.img, alt: effect.name, draggable: false });
}

export function tokenElement(token: Token): HTMLElement {
  const { document, actor } = token;
  const combat = viewedCombat();
  const effects = [...(actor?.allApplicableEffects() ?? [])].filter(
    (effect) => effect.active && effect._source.showIcon === SHOW_ICON_ALWAYS,
  );
  const states = {
    controlled: canvas.tokens?.controlled.includes(token),
    targeted: targets.has(token),
    "has-turn": combat?.round && combat.combatant?.token === document,
    friendly: document.disposition > 0,
    unseen: document.hidden,
  };
  const element = h(
    "div",
    {
      className: "map-token",
      role: "group",
      ariaLabel: document.name,
      draggable: actor?.isOwner ?? currentUser().isGM,
    },
    h("img", { className: "art", src: document.texture.src ?? actor?.img ?? "", alt: "", draggable: false }),
    h("span", { className: "statuses" }, ...effects.map(effectIcon)),
    ...bars(token),
    h("span", { className: "nameplate" }, document.name),
  );
  for (const [name, on] of Object.entries(states)) element.classList.toggle(name, Boolean(on));
  element.dataset.tokenId = token.id;
  return element;
}

export function hudElement(token: Token): HTMLElement {
  const { document } = token;
  const button = (label: string, symbol: string, action: (event: MouseEvent) => unknown, on?: boolean): HTMLElement =>
    h(
      "button",
      {
        type: "button",
        ariaLabel: label,
        title: label,
        ariaPressed: on === undefined ? null : String(on),
        onclick: action,
      },
      icon(symbol),
    );
  const targeted = targets.has(token);
  return h(
    "div",
    { id: "token-hud" },
    button("Target", "bullseye", ({ shiftKey }) => token.setTarget(!targeted, { releaseOthers: !shiftKey }), targeted),
    ...(currentUser().isGM
      ? [
          button("Toggle combat", "shield-halved", () => document.toggleCombatant(), document.inCombat),
          button("Hide", "eye-slash", () => document.update({ hidden: !document.hidden }), document.hidden),
          button("Delete token", "trash", () => document.delete()),
        ]
      : []),
  );
}
