/** Foundry's guided tours of a board: a player's first turn, and a GM's first battle. */
import { SYSTEM_ID } from "../../helpers/system.ts";

const inBoard = (selector: string): string => `.mh-board ${selector}`;

const STEPS = {
  player: {
    turn: ".mh-board__head",
    field: ".mh-stage",
    actions: "[data-key=bar]",
    answers: ".mh-stage",
    end: ".mh-board__head",
    safety: "[data-action=xCard]",
  },
  gm: {
    cast: ".mh-roster",
    fit: ".mh-roster__fit",
    autopilot: "[data-action=allFoes]",
    field: ".mh-stage",
    show: "[data-action=stage]",
    begin: ".mh-board__head",
  },
};

interface TourGlobals {
  foundry: { nue: { Tour: new (config: object) => { reset(): Promise<unknown>; start(): Promise<unknown> } } };
  game: {
    tours: {
      register(namespace: string, id: string, tour: object): void;
      get(key: string): InstanceType<TourGlobals["foundry"]["nue"]["Tour"]> | undefined;
    };
  };
}

const globals = globalThis as unknown as TourGlobals;

/** It is made of the steps whose parts are on her board now, since what Foundry does without one is unconfirmed. */
export async function startTour(gameId: string, board: HTMLElement): Promise<void> {
  const seat = game.user.isGM ? "gm" : "player";
  // The boards differ, so a game may have words of its own for a step.
  const textOf = (step: string): string => `${step}.${game.i18n.has(`${step}.${gameId}`) ? gameId : "text"}`;
  const steps = Object.entries(STEPS[seat])
    .filter(([, selector]) => board.querySelector(selector)?.checkVisibility())
    .map(([id, selector]) => ({
      id,
      selector: inBoard(selector),
      title: `MH.Tour.${seat}.${id}.title`,
      content: textOf(`MH.Tour.${seat}.${id}`),
    }));
  const id = [gameId, seat, ...steps.map((step) => step.id)].join("-");
  const known = globals.game.tours.get(`${SYSTEM_ID}.${id}`);
  const tour =
    known ?? new globals.foundry.nue.Tour({ namespace: SYSTEM_ID, id, title: `MH.Tour.${seat}.Title`, steps });
  if (!known) globals.game.tours.register(SYSTEM_ID, id, tour);
  await tour.reset();
  await tour.start();
}
