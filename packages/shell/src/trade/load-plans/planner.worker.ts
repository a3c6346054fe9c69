import { type Translations } from '@varia/core/platform/i18n/languages.ts';
import { createTranslator, translateWith } from '@varia/core/platform/i18n/translate.ts';
import { type ShipmentJob, shipmentPlans } from '@varia/core/trade/shipping/plan-shipment.ts';

/* Plans off the page's thread. It posts each plan, and then null. The page cancels it by ending it. */
addEventListener(
  'message',
  ({ data }: MessageEvent<{ job: ShipmentJob; language: string; translations: Translations }>) => {
    const translator = createTranslator(data.language, data.translations);
    translateWith(() => translator);
    for (const plan of shipmentPlans(data.job)) postMessage(plan, {});
    postMessage(null, {});
  },
);
