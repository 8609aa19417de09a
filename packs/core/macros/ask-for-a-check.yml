name: Ask the party for a check
type: script
icon: rolling-dices azure
description: Opens the Party window, where you choose the roll and see each character’s chance.
command: |
  await game.system.api.current().openParty();
