// Runs with every screen, since a browser may end a push subscription and tell nobody.

import { staySubscribed } from "./lib/subscription.js";

staySubscribed();
