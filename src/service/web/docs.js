/** @file The API reference: Swagger UI over `openapi.yaml`. */

/** An error's `type` is `/docs#` and its code. Shows that code's row in the table of errors. */
function showWantedError() {
  for (const row of document.querySelectorAll(".info tbody tr")) {
    const wanted = `#${row.querySelector("code")?.textContent}` === location.hash;
    row.classList.toggle("wanted", wanted);
    if (wanted) row.scrollIntoView({ block: "center" });
  }
}

/** @type {(options: object) => void} */
const showReference = Reflect.get(globalThis, "SwaggerUIBundle");
showReference({
  url: "openapi.yaml",
  dom_id: "#reference",
  tryItOutEnabled: true,
  validatorUrl: null,
  onComplete: () => requestAnimationFrame(showWantedError),
});
addEventListener("hashchange", showWantedError);
