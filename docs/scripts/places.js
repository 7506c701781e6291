// Takes the reader to the right place on a page, after a search or a change of language.

// The open search overflows the page. A phone would make room to zoom out to it, and then scroll to the wrong place.
document.querySelector("meta[name=viewport]").content += ",minimum-scale=1";

/** On a small screen, the theme freezes the page behind its search, and then scrolls back to where it was. */
function goToOnceSearchCloses(target) {
  new MutationObserver((_, observer) => {
    if (document.body.hasAttribute("data-md-scrolllock")) return;
    observer.disconnect();
    target ? target.scrollIntoView() : scrollTo(0, 0);
  }).observe(document.body, { attributeFilter: ["data-md-scrolllock"] });
}

/** The heading of what is being read: the one that a link led to if it is in view, or else the nearest above. */
function headingBeingRead() {
  const top = (element) => element.getBoundingClientRect().top;
  const linked = document.querySelector(":target");
  if (linked && top(linked) > 0 && top(linked) < innerHeight) return linked;
  const headings = [...document.querySelectorAll("article :is(h2, h3)[id]")];
  return scrollY ? headings.findLast((heading) => top(heading) < innerHeight / 3) : undefined;
}

addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link?.matches(".language-switch[data-same-page]")) {
    link.hash = headingBeingRead()?.id ?? ""; // Anchors are the same in every language.
  } else if (link?.matches(".md-search-result__link") && link.pathname === location.pathname) {
    if (document.body.hasAttribute("data-md-scrolllock")) {
      goToOnceSearchCloses(document.getElementById(decodeURIComponent(link.hash.slice(1))));
    }
  }
});
