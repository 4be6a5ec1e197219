import { mountSearchBox } from "./search-box";

const box = document.querySelector<HTMLElement>(".search")!;
mountSearchBox(box, box.dataset.sites!.split(" "), box.dataset.startPage);

// "On this page" is folded on a phone, and an open side bar at the width that site.css gives it one.
const wide = matchMedia("(min-width: 60rem)");
const unfold = (): unknown => document.querySelector(".contents")?.toggleAttribute("open", wide.matches);
wide.addEventListener("change", unfold);
unfold();
