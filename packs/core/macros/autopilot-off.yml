name: Autopilot off
type: script
icon: hand steel
description: You play the foes of the present battle again.
command: |
  await game.system.api.current().setFoesAutopilot(false);
