name: Rest
type: script
icon: coffee-cup jade
description: The party rests, or in Catgirl Avengers the scene ends.
command: |
  await game.system.api.current().restParty();
