// On a phone the picker stands under the order. Each line that is added there would push it from under the finger.

/** @param {HTMLElement} place */
export function keepSteady(place) {
  const order = document.querySelector('.document');
  if (!order) return;
  const topInPage = () => place.getBoundingClientRect().top + scrollY;
  let top = topInPage();
  new ResizeObserver(() => {
    if (place.contains(document.activeElement)) scrollBy(0, topInPage() - top);
    top = topInPage();
  }).observe(order);
}
