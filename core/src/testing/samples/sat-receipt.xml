<CFe>
  <infCFe Id="CFe35260311222333000181590010000048211123456788" versao="0.08">
    <ide><nserieSAT>900000001</nserieSAT><nCFe>000312</nCFe><dEmi>20260310</dEmi><hEmi>081502</hEmi><tpAmb>1</tpAmb></ide>
    <emit><CNPJ>11222333000181</CNPJ><xNome>Drogaria Ipê</xNome></emit>
    <dest></dest>
    <det nItem="1">
      <prod>
        <cProd>9</cProd><xProd>SORO</xProd><CFOP>5102</CFOP><qCom>1.0000</qCom><vUnCom>12.00</vUnCom><vProd>12.00</vProd>
        <vDesc>1.00</vDesc><vOutro>0.10</vOutro><vRatDesc>0.50</vRatDesc><vRatAcr>0.20</vRatAcr>
      </prod>
      <imposto><ICMS><ICMS40><Orig>1</Orig><CST>60</CST></ICMS40></ICMS></imposto>
    </det>
    <total><vCFe>10.80</vCFe></total>
    <pgto><MP><cMP>01</cMP><vMP>10.00</vMP></MP><MP><vMP>1.00</vMP></MP><vTroco>0.20</vTroco></pgto>
  </infCFe>
</CFe>
