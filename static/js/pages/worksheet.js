import { one } from "../dom.js";

one(".print").onclick = () => print();
