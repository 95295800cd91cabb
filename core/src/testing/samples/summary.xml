<resNFe xmlns="http://www.portalfiscal.inf.br/nfe" versao="1.01">
  <chNFe>35260311222333000181550010000048211123456783</chNFe><CNPJ>11222333000181</CNPJ><xNome>Distribuidora Ipê</xNome>
  <dhEmi>2026-03-09T14:20:00-03:00</dhEmi><vNF>125.75</vNF><cSitNFe>1</cSitNFe>
</resNFe>
