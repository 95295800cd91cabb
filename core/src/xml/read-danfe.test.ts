import { expect, test } from 'vitest';
import { readDanfeDetails } from './read-danfe.ts';

const NOTE = `<nfeProc><NFe><infNFe>
  <ide><dhSaiEnt>2026-03-02T09:30:00-03:00</dhSaiEnt></ide><emit><IEST>0123</IEST></emit>
  <det><imposto><ICMS><ICMS00><vBC>10.00</vBC><pICMS>18.00</pICMS><vICMS>1.80</vICMS></ICMS00></ICMS>
    <IPI><IPITrib><pIPI>5.00</pIPI></IPITrib></IPI></imposto><infAdProd>Geladeira</infAdProd></det>
  <det><imposto/></det>
  <total><ICMSTot><vBC>10.00</vBC><vICMS>1.80</vICMS><vBCST>1</vBCST><vST>2</vST><vProd>3</vProd><vFrete>4</vFrete>
    <vSeg>5</vSeg><vDesc>6</vDesc><vOutro>7</vOutro><vIPI>8</vIPI></ICMSTot></total>
  <transp><modFrete>0</modFrete><transporta><CNPJ>01</CNPJ><xNome>Leva e Traz</xNome><IE>02</IE><xEnder>Rua A</xEnder>
    <xMun>Bauru</xMun><UF>SP</UF></transporta><veicTransp><placa>ABC1D23</placa><UF>PR</UF><RNTC>9</RNTC></veicTransp>
    <vol><qVol>2</qVol><esp>CX</esp><marca>M</marca><nVol>1-2</nVol><pesoL>1.000</pesoL><pesoB>1.200</pesoB></vol></transp>
  <infAdic><infAdFisco>Regime especial</infAdFisco></infAdic>
</infNFe></NFe><protNFe><infProt><nProt>0135</nProt><dhRecbto>2026-03-02T08:01:00-03:00</dhRecbto></infProt></protNFe></nfeProc>`;

test('what only a DANFE prints is read as it was written', () => {
  expect(readDanfeDetails(NOTE)).toEqual({
    protocol: { nProt: '0135', dhRecbto: '2026-03-02T08:01:00-03:00' },
    dispatchedAt: '2026-03-02T09:30:00-03:00',
    substituteRegistration: '0123',
    totals: {
      vBC: '10.00',
      vICMS: '1.80',
      vBCST: '1',
      vST: '2',
      vProd: '3',
      vFrete: '4',
      vSeg: '5',
      vDesc: '6',
      vOutro: '7',
      vIPI: '8',
    },
    freightMode: '0',
    carrier: { xNome: 'Leva e Traz', CNPJ: '01', CPF: null, IE: '02', xEnder: 'Rua A', xMun: 'Bauru', UF: 'SP' },
    vehicle: { placa: 'ABC1D23', UF: 'PR', RNTC: '9' },
    volumes: [{ qVol: '2', esp: 'CX', marca: 'M', nVol: '1-2', pesoB: '1.200', pesoL: '1.000' }],
    items: [
      { vBC: '10.00', vICMS: '1.80', pICMS: '18.00', pIPI: '5.00', infAdProd: 'Geladeira' },
      { vBC: null, vICMS: null, pICMS: null, pIPI: null, infAdProd: null },
    ],
    taxOfficeNotes: 'Regime especial',
  });
});

test('an old note with no protocol has a dispatch day, and a file with no note has nothing', () => {
  expect(readDanfeDetails('<NFe><infNFe><ide><dSaiEnt>2012-05-04</dSaiEnt></ide></infNFe></NFe>')).toMatchObject({
    protocol: { nProt: null },
    dispatchedAt: '2012-05-04',
    volumes: [],
  });
  expect(readDanfeDetails('<evento/>')).toBeNull();
});
