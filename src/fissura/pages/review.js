// Saves what the reviewer entered as decisions.csv. Nothing leaves the page.
const COLUMNS = ["decision", "class", "merge_into", "gauge_width_mm", "note"];
const forms = [...document.querySelectorAll("[data-defect]")];
const field = (form, name) => form.querySelector(`[name=${name}]`);
const cell = (text) => `"${(/^'*[=+\-@\t\r]/.test(text) ? "'" + text : text).replaceAll('"', '""')}"`;
let unsaved = false;

for (const form of forms) {
  const [decision, into] = [field(form, "decision"), field(form, "merge_into")];
  const show = () => {
    into.hidden = into.disabled = !["merge", "duplicate"].includes(decision.value);
    form.closest("tr").dataset.decision = decision.value;
  };
  form.addEventListener("input", () => {
    form.dataset.reviewer = "";
    unsaved = true;
    show();
  });
  show();
}

document.querySelector("#save")?.addEventListener("click", () => {
  const reviewer = document.querySelector("#reviewer");
  const inputs = [reviewer, ...forms.flatMap((form) => [...form.querySelectorAll("input")])];
  if (!inputs.every((input) => input.reportValidity())) return;
  const rows = forms.map((form) => [
    form.dataset.defect,
    ...COLUMNS.map((name) => (field(form, name).disabled ? "" : field(form, name).value.trim())),
    form.dataset.reviewer || reviewer.value.trim(),
  ]);
  const lines = [["id", ...COLUMNS, "reviewer"], ...rows].map((row) => row.map(cell).join(",") + "\r\n");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  link.download = "decisions.csv";
  link.click();
  unsaved = false;
});

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
