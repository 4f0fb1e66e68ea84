export function download(name: string, content: BlobPart): void {
  const link = Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(new Blob([content])),
  });
  link.click();
  URL.revokeObjectURL(link.href);
}
