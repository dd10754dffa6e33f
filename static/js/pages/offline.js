// This page stands in for another, under that one's address, until the site can be reached.
async function retry() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer && answer.status < 500) location.reload();
}

if (location.pathname !== document.querySelector(".retry")?.getAttribute("data-own")) {
  addEventListener("online", retry);
  // A phone says nothing when it is the site that comes back, or a tunnel that ends.
  setInterval(() => document.hidden || retry(), 3000);
}

export {};
