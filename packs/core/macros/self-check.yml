name: Self-check
type: script
icon: stethoscope frost
description: Tests the system in this copy of Foundry, and opens the report for a bug report.
command: |
  await game.system.api.openSelfCheck();
