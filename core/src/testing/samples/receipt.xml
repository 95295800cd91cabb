<NFe xmlns="http://www.portalfiscal.inf.br/nfe">
  <infNFe versao="4.00" Id="NFe35260312ABC34501DE35650010000048211123456787">
    <ide><mod>65</mod><serie>2</serie><nNF>905</nNF><dhEmi>2026-03-10T21:45:10-03:00</dhEmi><tpEmis>9</tpEmis><tpAmb>2</tpAmb></ide>
    <emit><CNPJ>12ABC34501DE35</CNPJ><xNome>Farmácia Aurora Ltda</xNome></emit>
    <dest><CPF>12345678909</CPF></dest>
    <det nItem="1">
      <prod><cProd>5</cProd><xProd>DIPIRONA 500MG</xProd><CFOP>5405</CFOP><qCom>2</qCom><vUnCom>8.00</vUnCom><vProd>16.00</vProd></prod>
    </det>
    <total><ICMSTot><vNF>16.00</vNF></ICMSTot><vNFTot>16.16</vNFTot></total>
    <pag>
      <detPag><indPag>0</indPag><tPag>01</tPag><vPag>10.00</vPag></detPag>
      <detPag><vPag>10.00</vPag></detPag>
      <vTroco>4.00</vTroco>
    </pag>
  </infNFe>
</NFe>
