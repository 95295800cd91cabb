import { signedIn } from './bench/served.ts';
import { timed } from './bench/measure.ts';
import { administer } from './support/postgres.ts';
import { statisticsCases } from './bench/statistics-cases.ts';
const api = await signedIn({url:'http://127.0.0.1:3901/'}); const c=statisticsCases({from:'2025-12-31',to:'2026-12-31'});
for (const k of [4,6]) {const t=[];for(let i=0;i<10;i++){ if(i>2)await administer(`update resumo_vendas_dia set marca=default where dia='2026-12-30' and filial_id=${i}`,'postgres://postgres@127.0.0.1:55020/webgestor_bulk_tenfold'); t.push(Math.round(1000*await timed(()=>c[k].ask(api))))};console.log(t.join())}
