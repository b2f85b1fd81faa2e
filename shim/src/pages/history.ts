import { keepHistory } from "../ambient/history.js";

keepHistory();
