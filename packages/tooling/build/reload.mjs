// Runs in the browser under `npm run dev`. A rebuild gives the page's files new names, which shows here.
const current = [...document.querySelectorAll('link[rel=stylesheet], script[src]')].map(
  (tag) => tag.getAttribute('href') ?? tag.getAttribute('src') ?? '',
);

setInterval(async () => {
  const response = await fetch(location.pathname).catch(() => null);
  const html = response?.ok ? await response.text() : '';
  if (html.includes('</html>') && current.some((file) => !html.includes(file))) location.reload();
}, 700);
