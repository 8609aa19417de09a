name: Make an episode
type: script
icon: film-projector rose
description: Opens the episode maker.
command: |
  await game.system.api.current().openEpisodeMaker();
