import { setUp } from "./foundry/config.ts";
import { catgirl } from "./games/catgirl/index.ts";
import { crisis } from "./games/crisis/index.ts";
import { garden } from "./games/garden/index.ts";

setUp([crisis, garden, catgirl]);
