name: Autopilot on
type: script
icon: gear-hammer amber
description: The foes of the present battle play themselves.
command: |
  await game.system.api.current().setFoesAutopilot(true);
