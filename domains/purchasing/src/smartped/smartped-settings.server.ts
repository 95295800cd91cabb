import { field } from '@webgestor/contract';
import { areaSettings, webAddresses } from '@webgestor/server';

/** `urls` are the only addresses at which SmartPed may be called. With none, it is off. */
export const smartPedSettings = areaSettings(
  {
    WEBGESTOR_SMARTPED_URLS: webAddresses,
    WEBGESTOR_SMARTPED_TIMEOUT_MS: field.whole(1, 300_000).default(30_000),
  },
  (values, { reachable }) => ({
    urls: values.WEBGESTOR_SMARTPED_URLS.filter(reachable),
    timeoutMs: values.WEBGESTOR_SMARTPED_TIMEOUT_MS,
  }),
);
