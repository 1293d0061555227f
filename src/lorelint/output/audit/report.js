const filter = document.querySelector("#filter");
const search = filter.querySelector("[type=search]");
const folded = (text) => text.normalize("NFC").toLowerCase();
const rows = [...document.querySelectorAll("[data-row]")].map((row) => [row, folded(row.textContent)]);
const groups = [...document.querySelectorAll("[data-group]")].map((group) => [group, group.open]);

function apply() {
  const words = folded(search.value).split(/\s+/).filter(Boolean);
  const off = [...filter.querySelectorAll("[type=checkbox]:not(:checked)")].map((box) => box.value);
  for (const [row, text] of rows) {
    row.hidden = off.includes(row.dataset.severity) || !words.every((word) => text.includes(word));
  }
  for (const [group, open] of groups) {
    group.hidden = !group.querySelector("[data-row]:not([hidden])");
    if (group.tagName === "DETAILS") group.open = open || words.length > 0;
  }
  document.querySelector("#nothing").hidden = rows.some(([row]) => !row.hidden);
}

filter.addEventListener("input", apply);
filter.querySelector("button").addEventListener("click", () => {
  const style = document.documentElement.style;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
});
filter.hidden = rows.length === 0;
