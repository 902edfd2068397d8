<?xml version="1.0" encoding="UTF-8"?>
<quiz identifier="{{ quiz }}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
<title>{{ title }}</title>
<quiz_type>assignment</quiz_type>
<points_possible>{{ marks }}</points_possible>
<shuffle_answers>false</shuffle_answers>
</quiz>
