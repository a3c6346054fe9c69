import { type ShipmentJob, shipmentPlans } from '@varia/core/trade/plan-shipment.ts';

/* Plans off the page's thread. It posts each plan, and then null. The page cancels it by ending it. */
addEventListener('message', ({ data }: MessageEvent<ShipmentJob>) => {
  for (const plan of shipmentPlans(data)) postMessage(plan, {});
  postMessage(null, {});
});
