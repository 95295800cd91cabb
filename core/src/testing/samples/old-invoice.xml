<?xml version="1.0" encoding="ISO-8859-1"?>
<nfe:NFe xmlns:nfe="http://www.portalfiscal.inf.br/nfe">
  <nfe:infNFe versao="2.00" Id="NFe35260311222333000181550010000048211123456783">
    <ide><indPag>0</indPag><mod>55</mod><nNF>17</nNF><dEmi>2012-08-20</dEmi></ide>
    <emit><CPF>12345678909</CPF></emit>
    <dest/>
    <det>
      <prod>
        <xProd>XAROPE</xProd><qCom>3</qCom><vUnCom>10</vUnCom><vProd>30</vProd>
        <med><nLote>X1</nLote><qLote>3</qLote><dFab>2012-02-30</dFab><dVal>2014-01-31T00:00:00</dVal><vPMC>0</vPMC></med>
      </prod>
    </det>
    <total><ICMSTot><vNF>30</vNF></ICMSTot></total>
    <pag><tPag>01</tPag><vPag>10.00</vPag></pag>
    <pag><tPag>02</tPag><vPag>20.00</vPag></pag>
  </nfe:infNFe>
</nfe:NFe>
