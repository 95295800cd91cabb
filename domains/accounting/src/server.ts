import { joinAreas } from '@webgestor/server';
import { dayInventoryArea } from './inventory/inventory.server.ts';
import { taxFaultsArea } from './tax-faults/tax-faults.server.ts';

export const accountingArea = joinAreas(taxFaultsArea, dayInventoryArea);
