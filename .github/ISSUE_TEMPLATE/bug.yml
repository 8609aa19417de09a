name: Something went wrong
description: A fault in a sheet, a card, a battle or the installer.
labels: [bug]
body:
  - type: textarea
    id: steps
    attributes:
      label: What did you do?
      description: Say which game, and whether you were the GM or a player.
    validations: { required: true }
  - type: textarea
    id: result
    attributes:
      label: What happened, and what did you expect?
      description: A screenshot helps, and so does any red text in the browser's console (F12).
    validations: { required: true }
  - type: textarea
    id: report
    attributes:
      label: The self-check's report
      description: As GM, open Foundry's settings, press "Run the self-check", and paste its report. It has your versions and modules, and names no user. If you cannot run it, say why.
      render: text
    validations: { required: true }
