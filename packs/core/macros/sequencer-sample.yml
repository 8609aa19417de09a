name: Sequencer sample
type: script
icon: comet-spark violet
description: Run once in a session, and each attack sends a bolt across the map on your screen. It needs the Sequencer and JB2A modules.
command: |
  if (!game.modules.get("sequencer")?.active) return ui.notifications.warn("This macro needs the Sequencer module.");
  if (globalThis.heroinesBolts) Hooks.off("magical-heroines.action", globalThis.heroinesBolts);
  globalThis.heroinesBolts = ({ actor, targets, events }) => {
    const [from] = actor.getActiveTokens();
    for (const target of targets) {
      const [to] = target.getActiveTokens();
      const missed = events.some((event) => event.kind === "missed" && event.target === target.uuid);
      if (from && to && to !== from)
        new Sequence().effect().file("jb2a.fire_bolt.orange").atLocation(from).stretchTo(to).missed(missed).play({ local: true });
    }
  };
  Hooks.on("magical-heroines.action", globalThis.heroinesBolts);
