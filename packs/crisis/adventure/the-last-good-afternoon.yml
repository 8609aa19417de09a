name: The Last Good Afternoon
type: adventure
icon: sunset amber
description: The park closes for good on Monday, so it is lucky that Monday has stopped coming.
system:
  episode: 6
  cast:
    - monsters/comfy-armchair
    - monsters/dandelion-clock
    - monsters/last-ice-cream
    - monsters/homework-mountain
    - monsters/towako-lastwinter
    - monsters/the-endless-sunday
