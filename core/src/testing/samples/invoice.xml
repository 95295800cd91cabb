<?xml version="1.0" encoding="UTF-8"?>
<nfeProc xmlns="http://www.portalfiscal.inf.br/nfe" versao="4.00">
  <NFe>
    <infNFe versao="4.00" Id="NFe35260311222333000181550010000048211123456783">
      <ide>
        <natOp>Venda de mercadoria</natOp><mod>55</mod><serie>1</serie><nNF>4821</nNF>
        <dhEmi>2026-03-09T14:20:00-03:00</dhEmi><tpNF>1</tpNF><tpEmis>1</tpEmis><tpAmb>1</tpAmb><finNFe>1</finNFe>
      </ide>
      <emit>
        <CNPJ>11222333000181</CNPJ><xNome>Distribuidora Ipê &amp; Cia Ltda</xNome><xFant>Ipê</xFant>
        <enderEmit>
          <xLgr>Rua das Acácias</xLgr><nro>120</nro><xBairro>Centro</xBairro><xMun>Campinas</xMun><UF>SP</UF>
          <CEP>13010000</CEP><fone>1930000000</fone>
        </enderEmit>
        <IE>111222333444</IE>
      </emit>
      <dest>
        <CNPJ>12ABC34501DE35</CNPJ><xNome>Farmácia Aurora Ltda</xNome>
        <enderDest><xMun>Sumaré</xMun><UF>SP</UF></enderDest>
      </dest>
      <det nItem="1">
        <prod>
          <cProd>00731</cProd><cEAN>17890000000011</cEAN><xProd>DIPIRONA 500MG CX C/12</xProd><NCM>30049099</NCM>
          <CEST>1300200</CEST><CFOP>5403</CFOP><uCom>CX</uCom><qCom>2.0000</qCom><vUnCom>50.0000</vUnCom>
          <vProd>100.00</vProd><cEANTrib>7890000000014</cEANTrib><qTrib>24.0000</qTrib><vFrete>4.00</vFrete>
          <vSeg>0.5</vSeg><vDesc>10.00</vDesc><vOutro>0.25</vOutro><indTot>1</indTot>
          <rastro><nLote>0E68</nLote><qLote>1.000</qLote><dFab>2026-01-05</dFab><dVal>2028-01-05</dVal></rastro>
          <rastro><nLote>007</nLote><qLote>1.000</qLote><dFab>2026-02-01</dFab><dVal>2028-02-01</dVal></rastro>
          <med><cProdANVISA>1000000010011</cProdANVISA><vPMC>96.00</vPMC></med>
        </prod>
        <imposto>
          <ICMS><ICMS10><orig>0</orig><CST>10</CST><vICMSST>8.00</vICMSST><vFCPST>1.00</vFCPST></ICMS10></ICMS>
          <IPI><IPITrib><vIPI>2.00</vIPI></IPITrib></IPI>
        </imposto>
      </det>
      <det nItem="2">
        <prod>
          <cProd>88</cProd><cEAN>SEM GTIN</cEAN><xProd>GAZE ESTÉRIL</xProd><CFOP>5102</CFOP><uCom>PCT</uCom>
          <qCom>5</qCom><vUnCom>4</vUnCom><vProd>20.00</vProd>
        </prod>
        <imposto><ICMS><ICMSSN102><orig>2</orig><CSOSN>102</CSOSN></ICMSSN102></ICMS></imposto>
        <infAdProd>LOTE: G-77 FAB: 10/01/2026 VAL: 02/2028</infAdProd>
      </det>
      <total><ICMSTot><vNF>125.75</vNF></ICMSTot></total>
      <cobr>
        <fat><nFat>F4821</nFat></fat>
        <dup><nDup>001</nDup><dVenc>2026-04-08</dVenc><vDup>62.88</vDup></dup>
        <dup><nDup>002</nDup><dVenc>2026-05-08</dVenc><vDup>62.87</vDup></dup>
      </cobr>
      <pag><detPag><tPag>15</tPag><vPag>125.75</vPag></detPag></pag>
      <infAdic><infCpl><![CDATA[Pedido <17>]]></infCpl></infAdic>
    </infNFe>
  </NFe>
  <!-- <protNFe> follows -->
  <protNFe versao="4.00"><infProt><cStat>100</cStat></infProt></protNFe>
</nfeProc>
