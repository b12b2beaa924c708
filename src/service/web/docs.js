/** @file The API reference: Swagger UI over `openapi.yaml`. */

/** Highlights the row of the error table that the URL's hash names. An error's `type` links there. */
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
