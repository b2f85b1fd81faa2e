import { currencies } from "../behaviours/currencies.js";
import { behaviours } from "../kit/block-tree.js";

behaviours.currencies = currencies;
