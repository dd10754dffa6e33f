import { copy } from "../clipboard.js";
import { one } from "../dom.js";

const [button, box] = [one(".copy"), one(".to-copy")];

one(".print").onclick = () => print();
button.onclick = () => copy(button, `${box.textContent}`, box);
