import { existsSync, readFileSync } from 'node:fs';
import { areaSettings } from '@webgestor/server';
import { z } from 'zod';

const secureAddress = z.url({ protocol: /^https$/ });

/** An address is missing when it may not be called. `authorities` gives, in PEM, those to trust besides Node's. */
export const sefazSettings = areaSettings(
  {
    WEBGESTOR_SEFAZ_URL: secureAddress.default(
      'https://www1.nfe.fazenda.gov.br/NFeDistribuicaoDFe/NFeDistribuicaoDFe.asmx',
    ),
    WEBGESTOR_SEFAZ_EVENTS_URL: secureAddress.default(
      'https://www.nfe.fazenda.gov.br/NFeRecepcaoEvento4/NFeRecepcaoEvento4.asmx',
    ),
    WEBGESTOR_SEFAZ_CA: z.string().refine(existsSync).optional(),
  },
  (values, { reachable }) => ({
    distributionUrl: reachable(values.WEBGESTOR_SEFAZ_URL),
    eventsUrl: reachable(values.WEBGESTOR_SEFAZ_EVENTS_URL),
    authorities: () => values.WEBGESTOR_SEFAZ_CA && readFileSync(values.WEBGESTOR_SEFAZ_CA, 'utf8'),
  }),
);
