export function download(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(contents),
    download: name,
  });
  link.click();
  // Some browsers read the blob only after the click has been handled.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
