// Works the contents, gives the samples this site's own address, and works their Copy buttons.
const contents = document.getElementById("contents");

/** The contents are longer than a small screen, so they open at the reader's page. */
function showCurrentPage() {
  const entry = contents?.querySelector("[aria-current]")?.parentElement;
  if (contents && entry && entry.offsetTop + entry.offsetHeight > contents.clientHeight)
    contents.scrollTop = entry.offsetTop - 80;
}

showCurrentPage();
contents?.addEventListener("toggle", showCurrentPage);
contents?.querySelector(".sections")?.addEventListener("click", () => contents.hidePopover?.());

const site = new URL("..", location.href).href;

for (const sample of document.querySelectorAll(".sample")) {
  const [code, button] = [sample.querySelector("code"), sample.querySelector("button")];
  if (!code || !button) continue;

  const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode())
    text.nodeValue = `${text.nodeValue}`.split("https://example.org/lsq/").join(site);

  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent.trim());
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard, so the reader copies the selection.
      getSelection()?.selectAllChildren(code);
      button.textContent = "Selected";
    }
    setTimeout(() => button.replaceChildren("Copy"), 2000);
  });
}
