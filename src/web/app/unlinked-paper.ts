/** A page that is printed to a file keeps its links, and they would lead to a computer that its readers cannot reach. */
export function printWithoutLinks(): void {
  const addresses = new Map<HTMLAnchorElement, string>();
  addEventListener("beforeprint", () => {
    for (const link of document.querySelectorAll<HTMLAnchorElement>("a[href]")) {
      addresses.set(link, link.getAttribute("href") as string);
      link.removeAttribute("href");
    }
  });
  addEventListener("afterprint", () => {
    for (const [link, address] of addresses) if (!link.hasAttribute("href")) link.setAttribute("href", address);
    addresses.clear();
  });
}
