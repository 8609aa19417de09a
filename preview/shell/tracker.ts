import { ApplicationV2 } from "../foundry/applications/application.ts";
import { type Combat, type Combatant, viewedCombat } from "../foundry/documents/combat.ts";
import { currentUser } from "../foundry/documents/document.ts";
import { h, icon } from "../foundry/elements.ts";
import { Hooks } from "../foundry/hooks.ts";
import { strict } from "../foundry/strict.ts";

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { actor, initiative } = combatant;
  const states = [combat.round > 0 && combat.combatant === combatant && "active", combatant.isDefeated && "defeated"];
  const element = h(
    "li",
    { className: ["combatant", ...states].filter(Boolean).join(" ") },
    actor && h("img", { src: actor.img, alt: "" }),
    h(
      "div",
      { className: "token-name" },
      h("strong", { className: "name" }, combatant.token?.name || (actor?.name ?? "Unknown")),
    ),
    h("span", { className: "token-initiative" }, initiative?.toFixed(0) ?? ""),
  );
  element.dataset.combatantId = combatant.id;
  return element;
}

function controls(combat: Combat): HTMLElement[] {
  const button = (label: string, method: string, symbol?: string): HTMLElement => {
    const onclick = (): void => void (Reflect.get(combat, method) as () => Promise<unknown>).call(combat);
    return h("button", { type: "button", ariaLabel: label, title: label, onclick }, symbol ? icon(symbol) : label);
  };
  if (!currentUser().isGM)
    return combat.round && combat.combatant?.actor?.isOwner ? [button("End Turn", "nextTurn")] : [];
  if (!combat.round) return [button("Begin Combat", "startCombat")];
  return [
    button("Previous Round", "previousRound", "backward-step"),
    button("Previous Turn", "previousTurn", "arrow-left"),
    button("End Combat", "endCombat"),
    button("Next Turn", "nextTurn", "arrow-right"),
    button("Next Round", "nextRound", "forward-step"),
  ];
}

function contents(): HTMLElement[] {
  const combat = viewedCombat();
  const shown = combat?.turns.filter(({ hidden }) => !hidden || currentUser().isGM) ?? [];
  return [
    h("p", { className: "hint" }, combat ? (combat.round ? `Round ${combat.round}` : "Not started") : "No encounter"),
    h("ol", { className: "combat-tracker", tabIndex: 0 }, ...shown.map((each) => row(combat as Combat, each))),
    h("div", { className: "toolbar combat-controls" }, ...(combat ? controls(combat) : [])),
  ];
}

/** The popped-out tracker. Its render hook, which is named after the class, is given the whole window with its frame. */
class CombatTracker extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "combat-popout",
    window: { title: "Combat" },
    position: { width: 300, left: -12 },
  };

  get viewed(): Combat | null {
    return viewedCombat();
  }

  override _renderHTML(): Promise<HTMLElement> {
    return Promise.resolve(h("div", {}, ...contents()));
  }
}

const popout = new CombatTracker();

export const trackerPanel = h("section", { id: "combat", className: "panel" });

export const tracker = strict("ui.combat", {
  get viewed(): Combat | null {
    return viewedCombat();
  },

  render(): void {
    const onclick = (): void => void tracker.renderPopout();
    const button = h(
      "button",
      { type: "button", className: "pop-out", ariaLabel: "Pop out", onclick },
      icon("up-right-from-square"),
    );
    trackerPanel.replaceChildren(button, ...contents());
    Hooks.callAll("renderCombatTracker", tracker, trackerPanel);
    popout.render().catch(reportError);
  },

  renderPopout: (): Promise<unknown> => popout.render({ force: true }),
});

Hooks.on("canvasReady", () => tracker.render());
for (const action of ["create", "update", "delete"]) {
  for (const name of ["Combat", "Combatant"]) Hooks.on(`${action}${name}`, () => tracker.render());
}
