/** A character on one sheet of paper. */
import { actionsFor, gameOfType, isStowed } from "../../games/registry.ts";
import { sourceOf, statusEntries } from "../../helpers/boundary.ts";
import { renderTemplate } from "../../helpers/system.ts";
import { plainText, t } from "../../helpers/text.ts";

/** In CSS pixels: what both A4 and Letter hold within the page's margins. */
const PAGE = { width: 700, height: 950 };

/** A long story would shrink her numbers past reading. */
const LONGEST = 900;

async function excerpt(document: Actor.Implementation | Item.Implementation, path: string): Promise<string> {
  const text = await plainText(String(sourceOf(document, path)), document);
  return text.length > LONGEST ? `${text.slice(0, LONGEST).replace(/\s\S*$/, "")}…` : text;
}

async function pageOf(actor: Actor.Implementation): Promise<string> {
  const actions = await actionsFor(actor);
  const definition = gameOfType(actor.type);
  const items: Item.Implementation[] = actor.items.contents;
  const rowOf = async (item: Item.Implementation): Promise<object> => {
    const stowed = isStowed(item) ? [t("MH.Sheet.Stowed")] : [];
    const told = actions.isTextOnly?.(item) ? [await excerpt(item, "system.description")] : [];
    return { name: item.name, facts: [...actions.itemFacts(item), ...stowed, ...told].join(" · ") };
  };
  const lists = await Promise.all(
    Object.keys(definition?.itemTypes ?? {}).map(async (type) => ({
      title: t(`TYPES.Item.${type}`),
      rows: await Promise.all(
        items
          .filter((item) => item.type === type)
          .sort((a, b) => a.sort - b.sort)
          .map(rowOf),
      ),
    })),
  );
  return renderTemplate("core/print", {
    ...actions.summary(actor),
    lang: game.i18n.lang,
    game: t(`MH.Game.${definition?.id}`),
    name: actor.name,
    img: actor.img,
    statuses: statusEntries()
      .flatMap(({ id, name }) => (actor.statuses.has(id) ? t(name) : []))
      .join(", "),
    lists: lists.filter(({ rows }) => rows.length),
    story: await excerpt(actor, "system.biography"),
  });
}

/** It prints from a frame of its own, so that none of Foundry's page or styles gets onto the paper. */
export async function printSheet(actor: Actor.Implementation, { ownerDocument: page }: HTMLElement): Promise<void> {
  page.querySelector("iframe.mh-print")?.remove();
  const frame = Object.assign(page.createElement("iframe"), {
    className: "mh-print",
    srcdoc: await pageOf(actor),
    inert: true,
  });
  frame.style.cssText = `position: fixed; right: 100%; width: ${PAGE.width}px; height: 0`;
  await new Promise((resolve) => page.body.append(Object.assign(frame, { onload: resolve })));
  const body = frame.contentDocument?.body;
  for (let size = 12; body && body.offsetHeight > PAGE.height && size > 4; size -= 0.5)
    body.style.fontSize = `${size}px`;
  frame.contentWindow?.print();
}
