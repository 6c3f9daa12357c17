for (const head of document.querySelectorAll("#defects th button")) {
  head.addEventListener("click", () => {
    const cell = head.parentElement;
    const body = cell.closest("table").tBodies[0];
    const way = cell.getAttribute("aria-sort") === "descending" ? 1 : -1;
    const value = (row) => row.cells[cell.cellIndex].dataset.value;
    const order = (a, b) =>
      (a === "") - (b === "") || way * (isNaN(a) || isNaN(b) ? a.localeCompare(b) : a - b);
    body.append(...[...body.rows].sort((a, b) => order(value(a), value(b))));
    for (const other of cell.parentElement.cells) other.removeAttribute("aria-sort");
    cell.setAttribute("aria-sort", way > 0 ? "ascending" : "descending");
  });
}
