name: Therapeutic Purr
type: talent
icon: musical-notes sky
description: "Twenty-five cycles a second, applied directly to the bruise."
system:
  area: true
  use: heal
  formula: 1D
