name: End the session
type: script
icon: moon gold
description: Ends the session for the party, and adds a recap.
command: |
  await game.system.api.current().endSession();
